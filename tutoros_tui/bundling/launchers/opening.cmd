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
rem Only Wine sets this variable. It loads nothing from a share unless the path is written in full.
if defined WINECONFIGDIR if "%python:~0,2%"=="\\" set "PYTHONHOME=\\?\UNC%python:~1,-11%"
if defined PYTHONHOME set "PYTHONPATH=%PYTHONHOME%\python311.zip;%PYTHONHOME%\DLLs"
