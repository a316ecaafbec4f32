<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fewest</groupId>
    <artifactId>fewest-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>dist</artifactId>
  <packaging>pom</packaging>
  <description>The installation, its archives, and the tests that run it as a user would.</description>

  <properties>
    <installation>${project.build.directory}/fewest</installation>
    <!-- ./fewest rebuilds when a source is newer than this file. -->
    <stamp>${project.build.directory}/installed</stamp>
    <sparkFiles>none</sparkFiles>
    <excludedGroups>spark</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>app</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-loader</artifactId>
      <version>3.5.16</version>
      <scope>test</scope>
    </dependency>
    <!-- "provided" keeps the drop-in jars out of lib/. -->
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>rush-hour</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>sokoban</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>word-ladder</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>pancake</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.fewest</groupId>
      <artifactId>pocket-cube</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>add-third-party</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <recompressZippedFiles>false</recompressZippedFiles>
          <tarLongFileMode>posix</tarLongFileMode>
        </configuration>
        <executions>
          <execution>
            <id>installation</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>fewest</finalName>
              <descriptors>
                <descriptor>src/main/assembly/installation.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
          <execution>
            <id>archives</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <skipAssembly>${quick}</skipAssembly>
              <finalName>fewest-${project.version}</finalName>
              <descriptors>
                <descriptor>src/main/assembly/archives.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <!-- No old jar may stay, and none that a running program has open may be overwritten. -->
            <id>clear</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete file="${stamp}"/>
                <delete file="${stamp}-spark"/>
                <pathconvert property="bundled" pathsep=",">
                  <dirset dir="${project.basedir}/../plugins" includes="*"/>
                  <chainedmapper>
                    <flattenmapper/>
                    <globmapper from="*" to="*.jar"/>
                  </chainedmapper>
                </pathconvert>
                <delete quiet="true">
                  <fileset dir="${installation}" includes="bin/**,lib/**,docs/**"/>
                  <fileset dir="${installation}/plugins" includes="${bundled}"/>
                </delete>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>stamp</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <touch file="${stamp}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>testCompile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>-Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8</argLine>
          <environmentVariables>
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <systemPropertyVariables>
            <fewest.root>${maven.multiModuleProjectDirectory}</fewest.root>
            <fewest.version>${project.version}</fewest.version>
            <fewest.excludedGroups>${excludedGroups}</fewest.excludedGroups>
            <fewest.quick>${quick}</fewest.quick>
            <fewest.earlier>${earlier}</fewest.earlier>
            <fewest.data>${fewest.data}</fewest.data>
          </systemPropertyVariables>
          <properties>
            <!-- Each test waits for a process of its own, which seldom fills two cores. -->
            <configurationParameters>
              jqwik.database=
              junit.jupiter.testclass.order.default=org.junit.jupiter.api.ClassOrderer$OrderAnnotation
              junit.jupiter.execution.parallel.enabled=true
              junit.jupiter.execution.parallel.mode.default=concurrent
              junit.jupiter.execution.parallel.config.strategy=fixed
              junit.jupiter.execution.parallel.config.fixed.parallelism=3
              junit.jupiter.execution.parallel.config.fixed.max-pool-size=3
            </configurationParameters>
          </properties>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Failsafe itself heeds only skipITs. -->
      <id>skip-tests</id>
      <activation>
        <property>
          <name>skipTests</name>
        </property>
      </activation>
      <properties>
        <skipITs>${skipTests}</skipITs>
      </properties>
    </profile>
    <profile>
      <id>spark</id>
      <properties>
        <sparkFiles>**</sparkFiles>
        <excludedGroups/>
      </properties>
      <dependencies>
        <dependency>
          <!-- Only orders the build: Spark's libraries must not be reconciled with the program's. -->
          <groupId>dev.fewest</groupId>
          <artifactId>spark-bfs</artifactId>
          <version>${project.version}</version>
          <scope>provided</scope>
          <exclusions>
            <exclusion>
              <groupId>*</groupId>
              <artifactId>*</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
        <dependency>
          <groupId>dev.fewest</groupId>
          <artifactId>other-spark</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <scope>test</scope>
          <exclusions>
            <exclusion>
              <groupId>*</groupId>
              <artifactId>*</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>clear-spark</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <!-- The folder stays, as it tells ./fewest to build Spark again. -->
                    <delete quiet="true">
                      <fileset dir="${installation}/plugins/spark-bfs"/>
                    </delete>
                  </target>
                </configuration>
              </execution>
              <execution>
                <id>stamp-spark</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <touch file="${stamp}-spark"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
