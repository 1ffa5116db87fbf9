@echo off
setlocal DisableDelayedExpansion
set "TUTOROS_BUNDLE=%~dp0"
set /p runtime=<"%~dp0windows.txt"
set "python=%~dp0%runtime%\python.exe"
rem Another Python on this machine must not be mixed in, and nothing is written beside this file.
set PYTHONHOME=
set PYTHONPATH=
set PYTHONPYCACHEPREFIX=
set PYTHONOPTIMIZE=
set PYTHONNOUSERSITE=1
set PYTHONDONTWRITEBYTECODE=1
set PYTHONUTF8=1
