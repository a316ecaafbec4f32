<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>search-host</artifactId>
  <description>Finds plugins, runs searches under limits and replays their results.</description>

  <properties>
    <module.name>dev.fewest.host</module.name>
    <notALibrary>false</notALibrary>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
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
              <exports>
                *.internal.text to dev.fewest.tools, dev.fewest.check, dev.fewest.app;
                *.internal.run to dev.fewest.tools;
                !*.internal.*; *;
              </exports>
              <requires>transitive dev.fewest.api; static org.jspecify; *;</requires>
              <uses>
                dev.fewest.api.Puzzle; dev.fewest.api.Encoder; dev.fewest.api.HeuristicProvider;
                dev.fewest.api.engine.SearchEngine;
              </uses>
            </moduleInfo>
          </module>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
