cd /d "%USERPROFILE%"
"%python%" -P -m tutoros_tui class
if errorlevel 1 pause
