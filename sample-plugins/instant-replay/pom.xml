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
  <artifactId>instant-replay</artifactId>
  <version>1.0.0</version>
  <description>Record your skater and watch it again in slow motion. Your best trick is kept.</description>

  <properties>
    <kickturn.owner>Kickturn</kickturn.owner>
    <kickturn.package>dev.kickturn.samples.replay</kickturn.package>
  </properties>
</project>
