<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.kickturn</groupId>
  <artifactId>kickturn-root</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>An SDK for writing ReSkate animation plugins in Java and Kotlin.</description>

  <modules>
    <module>sdk/api</module>
    <module>sdk/kotlin</module>
    <module>runtime/engine</module>
    <module>runtime/characters</module>
    <module>runtime/formats</module>
    <module>runtime/packaging</module>
    <module>runtime/host</module>
    <module>runtime/authoring</module>
    <module>runtime/preview</module>
    <module>runtime/cli</module>
    <module>processor/apt</module>
    <module>processor/luau</module>
    <module>processor/maven-plugin</module>
    <module>sdk/testing</module>
    <module>sdk/parent</module>
    <module>sdk/archetype</module>
    <module>processor/build-tests</module>
    <module>runtime/benchmarks</module>
    <module>sample-plugins/trick-pack</module>
    <module>sample-plugins/instant-replay</module>
    <module>sample-plugins/big-landings</module>
    <module>sample-plugins/emote-menu</module>
    <module>sample-plugins/idle-moods</module>
  </modules>

  <!-- Plugin authors inherit this file through kickturn-parent, so it manages no version that could
       collide with one of their libraries, and lints only inside this repository. -->
  <properties>
    <!-- A literal: in an author's project, project.version is the author's. -->
    <kickturn.sdk.version>0.1.0</kickturn.sdk.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <jspecify.version>1.0.1</jspecify.version>
    <junit.version>6.1.3</junit.version>
    <kotlin.version>2.4.21</kotlin.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-api</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-kotlin</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-engine</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-formats</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-packaging</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-authoring</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-host</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-preview</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-processor</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-luau</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kickturn</groupId>
        <artifactId>kickturn-testing</artifactId>
        <version>${kickturn.sdk.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- Also at run time: a call's declaration tells the host which arguments may be null. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>${junit.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <!-- Otherwise a jar keeps a file that was deleted since the last build. -->
            <forceCreation>true</forceCreation>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- For the modules of this checkout, unless it is only being installed. No version of the
         formatter runs on both JDK 17 and the newest. -->
    <profile>
      <id>kickturn-lint</id>
      <activation>
        <jdk>17</jdk>
        <property>
          <name>!skipTests</name>
        </property>
        <file>
          <exists>${basedir}/../../processor/luau/pom.xml</exists>
        </file>
      </activation>
      <properties>
        <!-- A test's JVM ends before the optimising compiler has paid for itself. -->
        <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
        <lint.errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/.*</lint.errorprone>
        <lint.nullaway>-Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR -XepOpt:NullAway:OnlyNullMarked=true -XepOpt:NullAway:ExcludedFieldAnnotations=org.apache.maven.plugins.annotations.Parameter,picocli.CommandLine.Spec,picocli.CommandLine.Option,picocli.CommandLine.Parameters</lint.nullaway>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all,-processing,-serial,-path,-classfile</arg>
                <arg>-Xdoclint:all,-missing</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${lint.errorprone} ${lint.nullaway}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${lint.errorprone} -Xep:NullAway:OFF -Xep:RequireExplicitNullMarking:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <googleJavaFormat>
                  <version>1.28.0</version>
                </googleJavaFormat>
              </java>
              <kotlin>
                <ktlint>
                  <version>1.8.0</version>
                </ktlint>
              </kotlin>
            </configuration>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Adds the tests named *Check, which need files or programs that a checkout does not have. -->
    <profile>
      <id>kickturn-checks</id>
      <build>
        <pluginManagement>
          <plugins>
            <plugin>
              <artifactId>maven-surefire-plugin</artifactId>
              <configuration>
                <includes>
                  <include>**/*Test.java</include>
                  <include>**/*Check.java</include>
                </includes>
              </configuration>
            </plugin>
          </plugins>
        </pluginManagement>
      </build>
    </profile>
  </profiles>
</project>
