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
  <artifactId>grabs</artifactId>
  <version>1.0.0</version>
  <description>Big ollies become grabs, with the whole body.</description>

  <properties>
    <kickturn.owner>Kickturn</kickturn.owner>
    <kickturn.package>dev.kickturn.samples.grabs</kickturn.package>
    <!-- The clips need a rig, which only the game can record: see the README. -->
    <kickturn.suppress>SimulatorOnly</kickturn.suppress>
  </properties>
</project>
