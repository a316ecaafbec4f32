@echo off
rem Starts Fewest. docs\installing.md describes JAVA_HOME and FEWEST_JAVA_OPTS.
setlocal
for %%I in ("%~dp0..") do set "INSTALLATION=%%~fI"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if not exist "%JAVA%" goto noJava
if not defined JAVA_HOME where /q java || goto noJava

rem Java refuses two collectors, or a first heap above the largest, so those defaults give way to the user's.
set "OWN=. %FEWEST_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS%"
set "OWN=%OWN:"=%"
set "FLAGS=-XX:MinHeapFreeRatio=15 -XX:MaxRAMPercentage=75 -XX:-UsePerfData -Dfile.encoding=UTF-8"
if "%OWN:GC =%"=="%OWN%" set "FLAGS=%FLAGS% -XX:+UseSerialGC -Xmn24m -XX:PretenureSizeThreshold=200k -XX:MaxHeapFreeRatio=100"
if "%OWN:-Xm=%"=="%OWN%" set "FLAGS=%FLAGS% -Xms64m"
set "FLAGS=%FLAGS% -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr"

"%JAVA%" %FLAGS% "-Dfewest.home=%INSTALLATION%" %FEWEST_JAVA_OPTS% -cp "%INSTALLATION%\lib\*" dev.fewest.app.Main %*
exit /b %ERRORLEVEL%

:noJava
echo fewest: Java was not found: install Java 17 or later, and put it on the PATH or set JAVA_HOME to it 1>&2
exit /b 4
