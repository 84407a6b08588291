<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-root</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-authoring</artifactId>
  <description>Makes clips from recipes and from motion files.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>de.javagl</groupId>
      <artifactId>jgltf-model</artifactId>
      <version>2.0.4</version>
      <exclusions>
        <!-- It would bring an older Jackson than the one that kickturn-formats has. -->
        <exclusion>
          <groupId>com.fasterxml.jackson.core</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
