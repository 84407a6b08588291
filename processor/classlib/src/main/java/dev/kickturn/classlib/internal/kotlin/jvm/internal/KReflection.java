package dev.kickturn.classlib.internal.kotlin.jvm.internal;

import kotlin.jvm.internal.ClassReference;
import kotlin.jvm.internal.FunctionBase;
import kotlin.jvm.internal.FunctionReference;
import kotlin.jvm.internal.Lambda;
import kotlin.jvm.internal.MutablePropertyReference0;
import kotlin.jvm.internal.MutablePropertyReference1;
import kotlin.jvm.internal.MutablePropertyReference2;
import kotlin.jvm.internal.PackageReference;
import kotlin.jvm.internal.PropertyReference0;
import kotlin.jvm.internal.PropertyReference1;
import kotlin.jvm.internal.PropertyReference2;
import kotlin.reflect.KClass;
import kotlin.reflect.KDeclarationContainer;
import kotlin.reflect.KFunction;
import kotlin.reflect.KMutableProperty0;
import kotlin.reflect.KMutableProperty1;
import kotlin.reflect.KMutableProperty2;
import kotlin.reflect.KProperty0;
import kotlin.reflect.KProperty1;
import kotlin.reflect.KProperty2;

/** References as they are without kotlin-reflect: they know their names, and can be called. */
public final class KReflection {
  private KReflection() {}

  public static KClass<?> getOrCreateKotlinClass(Class<?> type) {
    return new ClassReference(type);
  }

  public static KDeclarationContainer getOrCreateKotlinPackage(Class<?> file) {
    return new PackageReference(file, "");
  }

  public static String renderLambdaToString(Lambda<?> lambda) {
    return "Function" + lambda.getArity();
  }

  public static String renderLambdaToString(FunctionBase<?> lambda) {
    return "Function" + lambda.getArity();
  }

  public static KFunction<?> function(FunctionReference reference) {
    return reference;
  }

  public static KProperty0<?> property0(PropertyReference0 reference) {
    return reference;
  }

  public static KProperty1<?, ?> property1(PropertyReference1 reference) {
    return reference;
  }

  public static KProperty2<?, ?, ?> property2(PropertyReference2 reference) {
    return reference;
  }

  public static KMutableProperty0<?> mutableProperty0(MutablePropertyReference0 reference) {
    return reference;
  }

  public static KMutableProperty1<?, ?> mutableProperty1(MutablePropertyReference1 reference) {
    return reference;
  }

  public static KMutableProperty2<?, ?, ?> mutableProperty2(MutablePropertyReference2 reference) {
    return reference;
  }
}
