package dev.wits;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** From the top down. The root package is "". */
    private static final List<String> LAYERS = List.of(
            "",
            "agent",
            "tree",
            "planner",
            "internal.planner",
            "internal.blackboard",
            "domain",
            "behaviour",
            "blackboard",
            "time",
            "names",
            "internal.factory",
            "internal.access");

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.wits");

    @Test
    void importsPointDownAndNeverUp() {
        for (JavaClass origin : CORE) {
            assertThat(LAYERS).as("the layer of %s", origin).contains(layerOf(origin));
            assertThat(origin.getDirectDependenciesFromSelf())
                    .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("dev.wits"))
                    .allMatch(use -> LAYERS.indexOf(layerOf(use.getTargetClass())) >= LAYERS.indexOf(layerOf(origin)));
        }
    }

    @Test
    void thePlannersPartsFormNoCycle() {
        slices().matching("dev.wits.internal.planner.(*)..")
                .should()
                .beFreeOfCycles()
                .check(CORE);
    }

    @Test
    void theCoreNeedsOnlyTheJdkAndNoReflection() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.wits..", "java..", "org.jspecify..", "")
                .check(CORE);
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.lang.reflect..")
                .check(CORE);
    }

    @Test
    void nothingMutableIsStatic() {
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    private static String layerOf(JavaClass type) {
        String[] parts = type.getPackageName().split("\\.", -1);
        if (parts.length > 3 && parts[2].equals("internal")) return "internal." + parts[3];
        return parts.length > 2 ? parts[2] : "";
    }
}
