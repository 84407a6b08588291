<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-module</artifactId>
    <version>0.2.0</version>
    <relativePath>../../sdk/module/pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-characters</artifactId>
  <description>Sequences and states on the mixer, for a JVM game to embed.</description>

  <properties>
    <module.name>dev.kickturn.characters</module.name>
  </properties>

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

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
