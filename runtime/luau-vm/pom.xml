<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-root</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-luau-vm</artifactId>
  <description>Installs and runs the Luau VM, in a process of its own.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-formats</artifactId>
    </dependency>
  </dependencies>
</project>
