<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-module</artifactId>
    <version>0.2.0</version>
    <relativePath>../../sdk/module/pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-packaging</artifactId>
  <description>Makes a plugin's package for the game and Thunderstore, checks it, and deploys it.</description>

  <properties>
    <module.name>dev.kickturn.packaging</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-formats</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- Each plugin's notices quote it. -->
      <resource>
        <directory>../..</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>dev/kickturn/packaging/internal</targetPath>
      </resource>
    </resources>
  </build>
</project>
