<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>app</artifactId>
  <description>The command line.</description>

  <properties>
    <module.name>dev.fewest.app</module.name>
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
      <groupId>dev.fewest</groupId>
      <artifactId>search-check</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-engines</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>puzzle-lock</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>puzzle-sliding</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
  </dependencies>
</project>
