<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>search-engines</artifactId>
  <description>The built-in engines and stock encoders.</description>

  <properties>
    <module.name>dev.fewest.engines</module.name>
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
      <artifactId>search-check</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
