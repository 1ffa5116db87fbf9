if "%~1"=="" goto clicked
"%python%" -P -m tutoros_tui %*
exit /b %errorlevel%

:clicked
rem A double click starts in this folder, which may be on a stick. Notes and reports belong on the machine.
cd /d "%USERPROFILE%"
"%python%" -P -m tutoros_tui
set result=%errorlevel%
if not %result%==0 pause
exit /b %result%
