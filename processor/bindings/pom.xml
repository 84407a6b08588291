<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-module</artifactId>
    <version>0.2.0</version>
    <relativePath>../../sdk/module/pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-bindings</artifactId>
  <description>Reads declarations of the game's calls, and writes the code that makes them.</description>

  <properties>
    <module.name>dev.kickturn.bindings</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
  </dependencies>
</project>
