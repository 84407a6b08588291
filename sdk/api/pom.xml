<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-module</artifactId>
    <version>0.2.0</version>
    <relativePath>../module/pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-api</artifactId>
  <description>What plugin authors compile against. All of it exports to Luau.</description>

  <properties>
    <module.name>dev.kickturn</module.name>
  </properties>

  <dependencies>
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
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>dev.kickturn</groupId>
                  <artifactId>kickturn-bindings</artifactId>
                  <version>${kickturn.sdk.version}</version>
                </path>
              </annotationProcessorPaths>
              <annotationProcessors>
                <processor>dev.kickturn.bindings.internal.SdkProcessor</processor>
              </annotationProcessors>
            </configuration>
          </execution>
        </executions>
        <!-- Only to have Maven build it first. -->
        <dependencies>
          <dependency>
            <groupId>dev.kickturn</groupId>
            <artifactId>kickturn-bindings</artifactId>
            <version>${kickturn.sdk.version}</version>
          </dependency>
        </dependencies>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
