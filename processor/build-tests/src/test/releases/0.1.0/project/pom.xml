<project>
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <groupId>com.example</groupId>
  <artifactId>everything</artifactId>
  <version>1.0.0</version>
  <description>Uses every annotation, capability and helper.</description>

  <properties>
    <kickturn.owner>Example</kickturn.owner>
  </properties>
</project>
