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
  <!-- Players see this on Thunderstore. -->
  <description>A full spin on every kickflip.</description>

  <properties>
    <!-- Your Thunderstore team. -->
    <kickturn.owner>${groupId.replaceAll(".*[.]", "").replaceAll("[^A-Za-z0-9_]", "_")}</kickturn.owner>
#if ($package != $groupId)
    <kickturn.package>${package}</kickturn.package>
#end
  </properties>
</project>
