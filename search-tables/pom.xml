<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>search-tables</artifactId>
  <description>The heuristics near-goal and patterns, and the encoders for declared rules.</description>

  <properties>
    <module.name>dev.fewest.tables</module.name>
    <notALibrary>false</notALibrary>
    <!-- All of it is internal, and found as services. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <!-- It has no public types to compare. -->
    <japicmp.skip>true</japicmp.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-api</artifactId>
    </dependency>
  </dependencies>
</project>
