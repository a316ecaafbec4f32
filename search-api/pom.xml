<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>search-api</artifactId>
  <description>The interfaces that puzzles, encoders and engines implement.</description>

  <properties>
    <module.name>dev.fewest.api</module.name>
    <notALibrary>false</notALibrary>
  </properties>
</project>
