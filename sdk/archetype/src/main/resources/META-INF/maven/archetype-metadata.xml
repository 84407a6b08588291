<?xml version="1.0" encoding="UTF-8"?>
<archetype-descriptor xmlns="https://maven.apache.org/plugins/maven-archetype-plugin/archetype-descriptor/1.1.0" name="kickturn-archetype">
  <requiredProperties>
    <requiredProperty key="language">
      <defaultValue>java</defaultValue>
    </requiredProperty>
    <requiredProperty key="version">
      <defaultValue>1.0.0</defaultValue>
    </requiredProperty>
    <requiredProperty key="package">
      <defaultValue>${groupId.replace("-", "_")}</defaultValue>
    </requiredProperty>
  </requiredProperties>

  <!-- Both languages are written, and archetype-post-generate.groovy removes one. -->
  <fileSets>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/main/java</directory>
      <includes>
        <include>*.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/test/java</directory>
      <includes>
        <include>*.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/main/kotlin</directory>
      <includes>
        <include>*.kt</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/test/kotlin</directory>
      <includes>
        <include>*.kt</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/main/clips</directory>
      <includes>
        <include>*.yaml</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/test/scenarios</directory>
      <includes>
        <include>*.yaml</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>.github/workflows</directory>
      <includes>
        <include>*.yml</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" encoding="UTF-8">
      <directory/>
      <includes>
        <include>README.md</include>
      </includes>
    </fileSet>
  </fileSets>
</archetype-descriptor>
