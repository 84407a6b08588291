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
  <artifactId>trick-pack</artifactId>
  <version>1.0.0</version>
  <description>Body spins and flips on the tricks that you do already. The bigger the pop, the bigger the move.</description>

  <properties>
    <kickturn.owner>Kickturn</kickturn.owner>
    <kickturn.package>dev.kickturn.samples.trickpack</kickturn.package>
  </properties>
</project>
