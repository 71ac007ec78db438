// A model from any tool, drawn as Babylon loads it: with its own materials, skins and animations. Each copy
// in view is a clone with a light of its own. None of this is downloaded until there is such a model.
import '@babylonjs/core/Animations/animatable';
import '@babylonjs/loaders/glTF/2.0/Extensions/EXT_texture_webp';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_texture_transform';
import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup';
import type { AssetContainer } from '@babylonjs/core/assetContainer';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader';
import type { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { Scene } from '@babylonjs/core/scene';
import { GLTFLoaderAnimationStartMode } from '@babylonjs/loaders/glTF/glTFFileLoader';
import { lerp } from '../../../core/math.ts';
import { VIEW_RANGE } from '../atmosphere.ts';
import type { ViewContext } from '../context.ts';
import { fraction } from './curves.ts';
import { type JointShape, Model } from './model.ts';
import { lightOn } from './shading.ts';

/** Pure metal shows only what it mirrors, and the scene has no environment map. */
const MOST_METALLIC = 0.5;
/** The light from behind, as a share of that from the front. */
const BACKLIGHT = 0.1;

function createCopy(
  container: AssetContainer,
  name: string,
): { root: TransformNode; light: HemisphericLight; animations: AnimationGroup[] } {
  const { rootNodes, animationGroups } = container.instantiateModelsToScene((part) => part);
  const root = new TransformNode(name, container.scene);
  rootNodes[0].parent = root;
  const light = new HemisphericLight(name, Vector3.Up(), container.scene);
  light.includedOnlyMeshes = root.getChildMeshes();
  // Only what is in view is drawn, and a skin moves out of its bounds.
  for (const mesh of light.includedOnlyMeshes) mesh.alwaysSelectAsActiveMesh = true;
  // They follow the game's clock, not Babylon's.
  return { root, light, animations: animationGroups.map((group) => group.start().pause()) };
}

/** It moves as one piece. Its nodes only mark places, such as `eye` and `muzzle`. */
function jointsOf(root: TransformNode): JointShape[] {
  const { min, max } = root.getHierarchyBoundingVectors();
  const box = { centre: Vector3.Center(min, max), halfSize: max.subtract(min).scale(0.5) };
  return [root, ...root.getChildTransformNodes(false, ({ name }) => name !== root.name)].map((node) => ({
    ...box,
    name: node.name,
    parent: node === root ? -1 : 0,
    pivot: node.getAbsolutePosition().clone(),
  }));
}

export async function importModel(context: ViewContext, name: string, bytes: Uint8Array): Promise<Model> {
  const { scene, palette, now } = context;
  // The nearest that Babylon's fog comes to the atmosphere's.
  scene.fogMode = Scene.FOGMODE_LINEAR;
  [scene.fogStart, scene.fogEnd] = [0.15 * VIEW_RANGE, VIEW_RANGE];
  scene.fogColor.fromArray(palette.fog);
  const container = await LoadAssetContainerAsync(bytes, scene, {
    name,
    pluginExtension: '.glb',
    pluginOptions: {
      gltf: { animationStartMode: GLTFLoaderAnimationStartMode.NONE, createInstances: false },
    },
  });
  for (const material of container.materials as PBRMaterial[])
    material.metallic = Math.min(material.metallic ?? 1, MOST_METALLIC);

  const copies = [createCopy(container, name)];
  const joints = jointsOf(copies[0].root);
  // The first frame draws one, out of sight, so that no shader is left to compile in play.
  copies[0].root.position.y = -10 * VIEW_RANGE;
  let shown = 1;
  scene.onBeforeRenderObservable.add(() => {
    copies.forEach(({ root }, index) => root.setEnabled(index < shown));
    shown = 0;
  });

  return new Model(joints, ({ joints: [{ place }], animation }, shading) => {
    const { root, light, animations } = (copies[shown++] ??= createCopy(container, name));
    place.decomposeToTransformNode(root);
    const { colour, direction } = lightOn(context, place, shading);
    light.direction.copyFrom(direction);
    light.diffuse.fromArray(colour).toLinearSpaceToRef(light.diffuse);
    light.specular.copyFrom(light.diffuse).scaleToRef(BACKLIGHT, light.groundColor);
    const group = animation?.name ? animations.find((each) => each.name === animation.name) : animations[0];
    const length = group?.getLength() ?? 0;
    if (group && length > 0)
      group.goToFrame(lerp(group.from, group.to, fraction((animation?.seconds ?? now.time) / length)));
  });
}
