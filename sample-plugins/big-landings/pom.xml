<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../sdk/parent</relativePath>
  </parent>

  <groupId>dev.kickturn.samples</groupId>
  <artifactId>big-landings</artifactId>
  <version>1.0.0</version>
  <description>Scores your big landings, and remembers the best run between two bails.</description>

  <properties>
    <kickturn.owner>Kickturn</kickturn.owner>
    <kickturn.package>dev.kickturn.samples.landings</kickturn.package>
  </properties>
</project>
