<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>search-check</artifactId>
  <description>Cross-validation, plugin laws, the reference engine and the graph puzzle.</description>

  <properties>
    <module.name>dev.fewest.check</module.name>
    <notALibrary>false</notALibrary>
    <!-- The rest of the build waits for these tests, with a core to spare. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-host</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
        <configuration>
          <module>
            <moduleInfo>
              <name>${module.name}</name>
              <exports>!*.internal; !*.internal.*; *;</exports>
              <requires>transitive dev.fewest.host; static org.jspecify; static com.google.auto.service; *;</requires>
            </moduleInfo>
          </module>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
