<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>twisty</artifactId>
  <description>The cubes, and twisty puzzles from .tws and KPuzzle files, as a drop-in jar.</description>

  <properties>
    <module.name>dev.fewest.twisty</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-tools</artifactId>
      <scope>test</scope>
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
      <artifactId>search-tables</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- A drop-in jar sees none of the host's libraries, so this one carries its JSON parser. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>com.fasterxml.jackson.core:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/services/**</exclude>
                    <exclude>META-INF/versions/**</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
