package dev.kickturn.luau.internal.analysis;

import java.util.List;
import org.teavm.classlib.impl.PlatformMarkerSupport;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.dependency.DependencyListener;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.util.DefaultVariableCategoryProvider;
import org.teavm.model.util.VariableCategoryProvider;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.TeaVMTarget;
import org.teavm.vm.TeaVMTargetController;
import org.teavm.vm.spi.TeaVMHostExtension;

/**
 * Luau as a TeaVM target. It takes part in the dependency analysis only: TeaVM optimises a method
 * when its target asks for it, and this one never does.
 */
final class AnalysisTarget implements TeaVMTarget {
  @Override
  public List<ClassHolderTransformer> getTransformers() {
    return List.of(
        new PlatformMarkerSupport(getPlatformTags()), new DelegatedProperties(), new Lowering());
  }

  @Override
  public List<DependencyListener> getDependencyListeners() {
    return List.of(new NativeFlows(), new GameFlows());
  }

  @Override
  public String[] getPlatformTags() {
    return new String[] {"luau"};
  }

  @Override
  public boolean isAsyncSupported() {
    return false;
  }

  @Override
  public boolean needsSystemArrayCopyOptimization() {
    return false;
  }

  @Override
  public List<TeaVMHostExtension> getHostExtensions() {
    return List.of();
  }

  @Override
  public VariableCategoryProvider variableCategoryProvider() {
    return new DefaultVariableCategoryProvider();
  }

  @Override
  public void setController(TeaVMTargetController controller) {}

  @Override
  public void contributeDependencies(DependencyAnalyzer analyzer) {}

  @Override
  public void beforeOptimizations(Program program, MethodReader method) {}

  @Override
  public void afterOptimizations(Program program, MethodReader method) {}

  @Override
  public void emit(ListableClassHolderSource classes, BuildTarget target, String name) {}
}
