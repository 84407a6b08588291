<project>
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <groupId>com.example</groupId>
  <artifactId>second</artifactId>
  <version>1.0.0</version>
  <description>Uses what its release added.</description>

  <properties>
    <kickturn.owner>Example</kickturn.owner>
  </properties>
</project>
