package dev.fewest.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.fewest.api.Plugin;
import dev.fewest.host.Fewest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which module may know which. */
class ModuleRulesTest {
    private static final String TESTS = ModuleRulesTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains(TESTS))
            .importPackages("dev.fewest");

    private static final String API = "dev.fewest.api..";
    private static final String HOST = "dev.fewest.host..";
    private static final String APP = "dev.fewest.app..";
    private static final String LOGGING = "org.slf4j..";

    @Test
    void theApiHasNoDependency() {
        onlyUses(API);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dev.fewest.lock..", "dev.fewest.engines.."})
    void puzzlesAndEnginesKnowOnlyTheApi(String module) {
        onlyUses(module, API, LOGGING);
    }

    @Test
    void theSlidingPuzzleAlsoKnowsHowToAskForItsTables() {
        onlyUses(
                "dev.fewest.sliding..",
                API,
                LOGGING,
                "dev.fewest.tables.internal.model",
                "dev.fewest.tables.internal.placement");
    }

    @Test
    void theHostAndTheToolsKnowOnlyTheApiAndLibrariesForFileFormats() {
        onlyUses(HOST, API, LOGGING, "org.apache.commons..", "com.fasterxml.jackson.core..");
    }

    @Test
    void printersAndReportsDoNotKnowTheCommandLine() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.fewest.app.cli")
                .and()
                .haveNameNotMatching(".*(Command|Results)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("Invocation")
                .check(MAIN);
    }

    @Test
    void theChecksShareNoCodeWithWhatTheyCheck() {
        onlyUses("dev.fewest.check..", API, HOST, LOGGING, "org.apache.commons.csv..", "com.fasterxml.jackson.core..");
    }

    @Test
    void referenceAndTheLawsNeverUseTheKit() {
        noClasses()
                .that()
                .resideInAPackage("dev.fewest.check..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.fewest.api.kit..")
                .check(MAIN);
    }

    @Test
    void theAppNamesNoPuzzleEngineOrEncoder() {
        noClasses()
                .that()
                .resideInAPackage(APP)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.fewest.lock..", "dev.fewest.sliding..", "dev.fewest.engines..")
                .check(MAIN);
        assertThat(MAIN.stream().filter(type -> type.isAssignableTo(Plugin.class) && !type.isInterface()))
                .isNotEmpty()
                .allSatisfy(plugin -> {
                    assertThat(plugin.getPackageName()).doesNotStartWith("dev.fewest.app");
                    assertThat(plugin.getDirectDependenciesToSelf())
                            .noneMatch(
                                    use -> use.getOriginClass().getPackageName().startsWith("dev.fewest.app"));
                });
    }

    @Test
    void theAppUsesOnlyWhatAnyJavaProgramMayAndTheHelpersForText() {
        noClasses()
                .that()
                .resideInAPackage(APP)
                .should()
                .dependOnClassesThat(resideInAPackage("dev.fewest..internal..")
                        .and(resideOutsideOfPackage("dev.fewest.host.internal.text")))
                .check(MAIN);
    }

    @Test
    void onlyTheAppsLoggingKnowsLogback() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.fewest.app.log")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("ch.qos.logback..")
                .check(MAIN);
    }

    @Test
    void theAppsPackagesHaveNoCycle() {
        slices().matching("dev.fewest.app.(*)..").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void dropInPuzzlesAreNotOnTheClassPath() {
        assertThat(Fewest.create().catalog().puzzles())
                .extracting(Plugin::name)
                .containsExactlyInAnyOrder("lock", "sliding", "graph");
    }

    private static void onlyUses(String module, String... others) {
        List<String> allowed = new ArrayList<>(List.of(others));
        // The annotations are not needed at run time.
        allowed.addAll(List.of(module, "java..", "org.jspecify..", "com.google.auto.service.."));
        classes()
                .that()
                .resideInAPackage(module)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed.toArray(String[]::new))
                .check(MAIN);
    }
}
