<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds a trimmed Java runtime to the plain zip. The pom's standalone profile gives jdk, target and name. -->
<project name="standalone" default="zip">
  <property name="runtime" location="${target}/runtime"/>

  <target name="runtime">
    <exec executable="${java.home}/bin/jdeps" outputproperty="modules" logError="true" failonerror="true">
      <arg line="--print-module-deps --ignore-missing-deps --multi-release 17"/>
      <arg file="${target}/repscope.jar"/>
    </exec>
    <delete dir="${runtime}"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg value="--module-path"/>
      <arg file="${jdk}/jmods"/>
      <!-- Charsets such as Korean Windows' are looked up by name, which jdeps cannot see. -->
      <arg line="--add-modules ${modules},jdk.charsets"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${runtime}"/>
    </exec>
    <!-- The JDK's class-data archive shortens start-up. A runtime for another system cannot run here, and does without. -->
    <exec executable="${runtime}/bin/java" failifexecutionfails="false" outputproperty="unread">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="zip" depends="runtime">
    <loadproperties srcFile="${jdk}/release">
      <filterchain>
        <deletecharacters chars="&quot;"/>
      </filterchain>
    </loadproperties>
    <property name="zip" location="${target}/${name}-${OS_NAME}-${OS_ARCH}.zip"/>
    <delete file="${zip}"/>
    <zip destfile="${zip}" encoding="UTF-8" level="9">
      <zipfileset src="${target}/${name}.zip"/>
      <zipfileset dir="${runtime}" prefix="${name}/runtime" includes="bin/*,lib/jspawnhelper" filemode="755"/>
      <zipfileset dir="${runtime}" prefix="${name}/runtime" excludes="bin/*,lib/jspawnhelper"/>
    </zip>
  </target>
</project>
