<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>puzzle-sliding</artifactId>
  <description>The sliding puzzle.</description>

  <properties>
    <module.name>dev.fewest.sliding</module.name>
    <notALibrary>false</notALibrary>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-tables</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-check</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-engines</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
