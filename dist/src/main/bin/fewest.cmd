@echo off
rem Starts Fewest. docs\installing.md describes JAVA_HOME and FEWEST_JAVA_OPTS.
setlocal
set "ERRORLEVEL="
for %%I in ("%~dp0..") do set "INSTALLATION=%%~fI"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if not exist "%JAVA%" goto noJava
if not defined JAVA_HOME where /q java || goto noJava

rem These defaults give way to the user's, which they would beat or clash with.
set "OWN=. %FEWEST_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%"
set "OWN=%OWN:"=%"
set "REST=%OWN:+UseG1GC=%"
set "REST=%REST:+UseParallelGC=%"
set "REST=%REST:+UseZGC=%"
set "REST=%REST:+UseShenandoahGC=%"
set "REST=%REST:+UseEpsilonGC=%"
set "FLAGS=-XX:MinHeapFreeRatio=15 -XX:-UsePerfData -Dfile.encoding=UTF-8"
if "%REST%"=="%OWN%" set "FLAGS=%FLAGS% -XX:+UseSerialGC -Xmn24m -XX:PretenureSizeThreshold=200k -XX:MaxHeapFreeRatio=100"
if "%OWN:MaxRAMPercentage=%"=="%OWN%" set "FLAGS=%FLAGS% -XX:MaxRAMPercentage=75"
set "REST=%OWN:-Xm=%"
set "REST=%REST:HeapSize=%"
set "REST=%REST:RAMPercentage=%"
if "%REST%"=="%OWN%" set "FLAGS=%FLAGS% -Xms64m"
set "FLAGS=%FLAGS% -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr"

"%JAVA%" %FLAGS% "-Dfewest.home=%INSTALLATION%" %FEWEST_JAVA_OPTS% -cp "%INSTALLATION%\lib\*" dev.fewest.app.Main %*
if not %ERRORLEVEL%==1 exit /b %ERRORLEVEL%

rem Java exits with 1 when it cannot start, as Fewest does when engines disagree. A dry run tells which it was.
"%JAVA%" %FLAGS% %FEWEST_JAVA_OPTS% --dry-run -cp "%INSTALLATION%\lib\*" dev.fewest.app.Main >nul 2>&1 && exit /b 1
echo fewest: Java does not start: check that it is 17 or later, and FEWEST_JAVA_OPTS and JAVA_TOOL_OPTIONS 1>&2
exit /b 4

:noJava
echo fewest: Java was not found: install Java 17 or later, and put it on the PATH or set JAVA_HOME to it 1>&2
exit /b 4
