package dev.kickturn.luau.internal.analysis;

import dev.kickturn.luau.internal.analysis.classes.ClassLibrary;
import dev.kickturn.luau.internal.analysis.classes.Launcher;
import dev.kickturn.luau.internal.analysis.flow.DeadEnds;
import dev.kickturn.luau.internal.analysis.lowering.Bootstraps;
import dev.kickturn.luau.internal.analysis.lowering.DelegatedProperties;
import dev.kickturn.luau.internal.analysis.lowering.Lowering;
import dev.kickturn.luau.internal.analysis.lowering.Probes;
import java.util.Properties;
import org.teavm.common.ServiceRepository;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.dependency.DependencyInfo;
import org.teavm.dependency.PreciseDependencyAnalyzer;
import org.teavm.diagnostics.Diagnostics;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * Runs TeaVM's dependency analysis by itself. The rest of a TeaVM build would parse every class
 * that a loaded one mentions, which takes several times as long.
 */
final class Reachability {
  private Reachability() {}

  /** Follows the calls and types from {@link Launcher#MAIN}. */
  static DependencyInfo follow(ClassLibrary library, DeadEnds deadEnds, Diagnostics problems) {
    DependencyAnalyzer analyzer =
        new PreciseDependencyAnalyzer(
            library,
            ResourceProvider.EMPTY,
            Reachability.class.getClassLoader(),
            new NoServices(),
            problems,
            library.references(),
            new String[] {"luau"},
            Properties::new);
    analyzer.addClassTransformer(new DelegatedProperties());
    analyzer.addClassTransformer(new Probes(library));
    analyzer.addClassTransformer(new Lowering());
    analyzer.addClassTransformer(deadEnds);
    analyzer.addDependencyListener(new NativeFlows());

    Bootstraps.install(analyzer);
    analyzer.initDependencies();
    analyzer.defer(() -> analyzer.linkMethod(Launcher.MAIN).use());
    analyzer.processDependencies();
    return analyzer;
  }

  /** Only TeaVM's plugins ask for one, and none is installed. */
  private static final class NoServices implements ServiceRepository {
    @Override
    public <T> T getService(Class<T> type) {
      throw new UnsupportedOperationException(type.getName());
    }
  }
}
