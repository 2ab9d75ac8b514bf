/** Model bundles: their files, word pieces and ONNX graphs. Not public API. */
@NullMarked
package org.measeval.engines.internal.model;

import org.jspecify.annotations.NullMarked;
