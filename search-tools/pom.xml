<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>search-tools</artifactId>
  <description>Reads instance files, analyzes and generates puzzles, compares engines and forbids moves.</description>

  <properties>
    <module.name>dev.fewest.tools</module.name>
    <notALibrary>false</notALibrary>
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
              <requires>transitive dev.fewest.host; static org.jspecify; *;</requires>
            </moduleInfo>
          </module>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
