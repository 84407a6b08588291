<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-root</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-characters</artifactId>
  <description>Sequences and states on the mixer, for a JVM game to embed.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-engine</artifactId>
    </dependency>
  </dependencies>
</project>
