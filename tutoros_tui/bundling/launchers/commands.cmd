set "PATH=%~dp0;%PATH%"
cd /d "%USERPROFILE%"
"%python%" -P -m tutoros_tui --help
cmd /k
