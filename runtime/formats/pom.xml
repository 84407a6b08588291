<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-root</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-formats</artifactId>
  <description>What is on disk: clip files, the manifest, and the game's rules for both.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <version>2.23.0</version>
    </dependency>
  </dependencies>
</project>
