@echo off
rem The packaged `genie-console` command. A shell waits for a batch file and takes its exit code,
rem which it does not for a program with a window. Without the `--`, Electron exits in silence when
rem any argument follows an address. The console writes UTF-8, so the code page is set for the run.
setlocal
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set genie_code_page=%%p
chcp 65001 <nul >nul
"%~dp0..\genie-console.exe" --log-level=3 -- %*
set genie_exit_code=%errorlevel%
chcp %genie_code_page% <nul >nul
exit /b %genie_exit_code%
