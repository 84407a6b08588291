<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../sdk/parent</relativePath>
  </parent>
  <artifactId>kickturn-game-check</artifactId>
  <description>Tries in the real game what Kickturn's simulator assumes, and records a rig.</description>
  <properties>
    <kickturn.owner>Kickturn</kickturn.owner>
    <kickturn.name>game_check</kickturn.name>
    <kickturn.package>dev.kickturn.gamecheck</kickturn.package>
  </properties>
</project>
