"%python%" -P -m tutoros_tui install
set result=%errorlevel%
pause
exit /b %result%
