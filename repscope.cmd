@echo off
rem Runs RepScope in the caller's directory. In a checkout, it first builds the jar if that is missing or stale.
rem JAVA_HOME picks the JDK, unless the zip came with a runtime. REPSCOPE_OPTS adds JVM options such as -Xmx8g.
setlocal DisableDelayedExpansion
set "REPSCOPE_HOME=%~dp0"

set "REPSCOPE_JAVA=%REPSCOPE_HOME%runtime\bin\java.exe"
if exist "%REPSCOPE_JAVA%" goto find_jar
set "REPSCOPE_JAVA=java"
if defined JAVA_HOME set "REPSCOPE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%REPSCOPE_JAVA%" goto find_jar
if not defined JAVA_HOME where /q java && goto find_jar
echo error: RepScope needs Java 17 or later, and "%REPSCOPE_JAVA%" was not found 1>&2
exit /b 2

:find_jar
set "REPSCOPE_JAR=%REPSCOPE_HOME%lib\repscope.jar"
if exist "%REPSCOPE_JAR%" goto run
set "REPSCOPE_JAR=%REPSCOPE_HOME%target\repscope.jar"
if not exist "%REPSCOPE_JAR%" goto build
powershell -NoProfile -NonInteractive -Command "$built = (Get-Item -LiteralPath $env:REPSCOPE_JAR).LastWriteTimeUtc; $sources = @(Get-Item -LiteralPath ($env:REPSCOPE_HOME + 'pom.xml')) + @(Get-ChildItem -Recurse -LiteralPath ($env:REPSCOPE_HOME + 'src\main')); foreach ($file in $sources) { if ($file.LastWriteTimeUtc -gt $built) { exit 1 } }" <nul
if not errorlevel 1 goto run

:build
where /q mvn || (echo error: building RepScope needs Maven, and mvn is not on the PATH 1>&2 & exit /b 2)
echo Building RepScope... 1>&2
pushd "%REPSCOPE_HOME%"
if not exist target mkdir target
call mvn -B -q -Dquick -Dmaven.test.skip=true package <nul >target\launcher.log 2>&1
if errorlevel 1 goto build_failed
rem These classes skipped the lint, so the next ordinary build must not take them as done.
rmdir /s /q target\maven-status
popd

:run
rem Java refuses to start with two collectors, so ours gives way to the user's.
set "REPSCOPE_COLLECTOR=-XX:+UseParallelGC -XX:NewRatio=4"
set "REPSCOPE_GIVEN=;%REPSCOPE_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%"
set "REPSCOPE_GIVEN=%REPSCOPE_GIVEN:"=%"
if not "%REPSCOPE_GIVEN:-XX:+Use=%"=="%REPSCOPE_GIVEN%" set "REPSCOPE_COLLECTOR="

rem Less inlining halves the compiler's work, which on a small machine competes with the replay.
set "REPSCOPE_INLINING=-XX:FreqInlineSize=100 -XX:InlineSmallCode=1000"
if not "%REPSCOPE_GIVEN:Inline=%"=="%REPSCOPE_GIVEN%" set "REPSCOPE_INLINING="

rem Java narrows its command line to the system's code page. Short names, where the disk has them, survive that.
for %%F in ("%REPSCOPE_JAR%") do set "REPSCOPE_JAR=%%~sF"
if not "%REPSCOPE_JAVA%"=="java" for %%F in ("%REPSCOPE_JAVA%") do set "REPSCOPE_JAVA=%%~sF"
rem The arguments survive in this copy. It has no quotes of its own, which would invert the caller's.
set REPSCOPE_ARGUMENTS=%*

rem Chronicle Queue uses sun.misc.Unsafe, of which Java 24 and later would warn.
"%REPSCOPE_JAVA%" %REPSCOPE_COLLECTOR% %REPSCOPE_INLINING% -Dsun.misc.unsafe.memory.access=allow %REPSCOPE_OPTS% -jar "%REPSCOPE_JAR%" %*
if not %ERRORLEVEL%==2 exit /b %ERRORLEVEL%

rem 2 is our code for wrong usage, but also Java's when it cannot spell its own folder.
"%REPSCOPE_JAVA%" -version >nul 2>&1
if errorlevel 1 echo error: Java does not start. If its folder has letters from outside the system's language, move it to a plain one such as C:\Tools 1>&2
exit /b 2

:build_failed
del /q target\repscope.jar 2>nul
type target\launcher.log 1>&2
popd
echo error: the build failed 1>&2
exit /b 70
