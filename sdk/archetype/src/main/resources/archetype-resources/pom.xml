<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-parent</artifactId>
    <version>@kickturn.sdk.version@</version>
    <relativePath/>
  </parent>

  <groupId>${groupId}</groupId>
  <artifactId>${artifactId}</artifactId>
  <version>${version}</version>
  <!-- Players see this on Thunderstore, so say what your plugin does. -->
  <description>Animations for your skater.</description>

  <properties>
    <!-- Your Thunderstore team. -->
    <kickturn.owner>${groupId.replaceAll(".*[.]", "").replaceAll("[^A-Za-z0-9_]", "_").replaceAll("^_+|_+\z", "")}</kickturn.owner>
#if ($package != $groupId)
    <kickturn.package>${package}</kickturn.package>
#end
  </properties>
</project>
