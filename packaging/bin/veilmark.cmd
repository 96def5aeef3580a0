@echo off
rem The "veilmark" command of the packaged application, on Windows.
setlocal
set "PROGRAM=%~dp0..\..\Veilmark.exe"
set ELECTRON_RUN_AS_NODE=
if "%~1"=="" goto window
if "%~1"=="window" goto window
set ELECTRON_RUN_AS_NODE=1
"%PROGRAM%" "%~dp0..\app.asar\out\main\cli.js" %*
exit /b %ERRORLEVEL%
:window
start "" "%PROGRAM%" %*
