<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>search-tables</artifactId>
  <description>All that is derived from rules: abilities, heuristics, an encoder, and the engines for declared rules.</description>

  <properties>
    <module.name>dev.fewest.tables</module.name>
    <notALibrary>false</notALibrary>
    <!-- All of it is internal, and found as services. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>search-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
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

  <build>
    <plugins>
      <plugin>
        <!-- An automatic module requires nothing, so ASM would not be resolved on the module path. -->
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
              <failOnWarning>false</failOnWarning>
              <module>
                <moduleInfoSource>
                  module dev.fewest.tables {
                    requires dev.fewest.api;
                    requires org.objectweb.asm;
                    exports dev.fewest.tables.internal.model to dev.fewest.sliding;
                    exports dev.fewest.tables.internal.placement to dev.fewest.sliding;
                    provides dev.fewest.api.Derivation with dev.fewest.tables.internal.derive.DerivedAbilities;
                    provides dev.fewest.api.Encoder with dev.fewest.tables.internal.dense.CoordinatesEncoder;
                    provides dev.fewest.api.engine.SearchEngine
                        with dev.fewest.tables.internal.subgroup.SubgroupsEngine,
                            dev.fewest.tables.internal.relaxed.GreedyEngine,
                            dev.fewest.tables.internal.reduced.ReducedEngine,
                            dev.fewest.tables.internal.linear.LinearEngine;
                    provides dev.fewest.api.HeuristicProvider
                        with dev.fewest.tables.internal.near.NearGoalProvider,
                            dev.fewest.tables.internal.pattern.PatternsProvider,
                            dev.fewest.tables.internal.saturated.SaturatedProvider,
                            dev.fewest.tables.internal.relaxed.LandmarkCutProvider;
                  }
                </moduleInfoSource>
              </module>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
