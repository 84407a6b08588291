<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-module</artifactId>
    <version>0.2.0</version>
    <relativePath>../../sdk/module/pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-engine</artifactId>
  <description>Poses, sampling and blending. It knows nothing of plugins or files.</description>

  <properties>
    <module.name>dev.kickturn.engine</module.name>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
