<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kickturn</groupId>
    <artifactId>kickturn-root</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kickturn-build-tests</artifactId>
  <description>Builds projects outside the checkout against the installed SDK, as an author does.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <staged.repository>${project.build.directory}/repository</staged.repository>
  </properties>

  <dependencies>
    <!-- All but the last two are what an author has installed. -->
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-parent</artifactId>
      <version>${kickturn.sdk.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-game-check</artifactId>
      <version>${kickturn.sdk.version}</version>
      <type>zip</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-maven-plugin</artifactId>
      <version>${kickturn.sdk.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-kotlin</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-archetype</artifactId>
      <version>${kickturn.sdk.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-cli</artifactId>
      <version>${kickturn.sdk.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kickturn</groupId>
      <artifactId>kickturn-characters</artifactId>
      <version>${kickturn.sdk.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.shared</groupId>
      <artifactId>maven-invoker</artifactId>
      <version>3.3.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Installs this build's SDK apart from the user's own local repository. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
            </goals>
            <configuration>
              <localRepositoryPath>${staged.repository}</localRepositoryPath>
              <scope>test</scope>
              <skipInstallation>${skipTests}</skipInstallation>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <skip>${skipTests}</skip>
          <argLine>-XX:TieredStopAtLevel=1</argLine>
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.default = concurrent
              junit.jupiter.execution.parallel.config.strategy = fixed
              junit.jupiter.execution.parallel.config.fixed.parallelism = 2
              junit.jupiter.execution.parallel.config.executor-service = worker_thread_pool
              junit.jupiter.testclass.order.default = org.junit.jupiter.api.ClassOrderer$OrderAnnotation
            </configurationParameters>
          </properties>
          <systemPropertyVariables>
            <maven.home>${maven.home}</maven.home>
            <staged.repository>${staged.repository}</staged.repository>
            <user.repository>${settings.localRepository}</user.repository>
            <sdk.version>${kickturn.sdk.version}</sdk.version>
            <checkout>${project.basedir}/../..</checkout>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
