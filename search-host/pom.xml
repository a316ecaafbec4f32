<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>1.0.0</version>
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
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- An automatic module requires nothing, so the host's libraries would not be resolved on the module path. -->
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
        <version>1.2.2.Final</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>add-module-info</goal>
            </goals>
            <configuration>
              <overwriteExistingFiles>true</overwriteExistingFiles>
              <!-- A jar that was up to date has its descriptor already. -->
              <failOnWarning>false</failOnWarning>
              <jdepsExtraArgs>
                <arg>--multi-release=17</arg>
                <arg>--ignore-missing-deps</arg>
              </jdepsExtraArgs>
              <module>
                <moduleInfo>
                  <name>${module.name}</name>
                  <exports>!*.internal.*; *;</exports>
                  <requires>transitive dev.fewest.api; static org.jspecify; *;</requires>
                  <uses>
                    dev.fewest.api.Puzzle; dev.fewest.api.Encoder; dev.fewest.api.HeuristicProvider;
                    dev.fewest.api.engine.SearchEngine;
                  </uses>
                </moduleInfo>
              </module>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
