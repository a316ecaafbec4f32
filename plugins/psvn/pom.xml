<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>psvn</artifactId>
  <description>State spaces from PSVN files, as a drop-in jar.</description>

  <properties>
    <module.name>dev.fewest.psvn</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-api</artifactId>
      <scope>provided</scope>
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
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>puzzle-sliding</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>pancake</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-tables</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
