<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-root</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-parent</artifactId>
  <description>The POM that a plugin inherits.</description>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-maven-plugin</artifactId>
        <version>${kickturn.sdk.version}</version>
        <!-- The phases are spelled out so that `mvn clean` works before the plugin is built. -->
        <executions>
          <execution>
            <id>kickturn-clips</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>clips</goal>
            </goals>
          </execution>
          <execution>
            <id>kickturn-package</id>
            <phase>package</phase>
            <goals>
              <goal>package</goal>
            </goals>
          </execution>
          <execution>
            <id>kickturn-scenarios</id>
            <phase>verify</phase>
            <goals>
              <goal>scenarios</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>dev.kickturn</groupId>
                  <artifactId>kickturn-processor</artifactId>
                  <version>${kickturn.sdk.version}</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-Akickturn.project=${project.build.directory}/kickturn/project.properties</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
