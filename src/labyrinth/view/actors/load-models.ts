// Reads the .glb files into models. Babylon's meshes are only a step on the way: all is drawn in one batch.
import '@babylonjs/loaders/glTF/2.0/glTFLoader';
import type { BoundingBox } from '@babylonjs/core/Culling/boundingBox';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { Scene } from '@babylonjs/core/scene';
import guardiansUrl from '../../../../assets/models/guardians.glb?url';
import thingsUrl from '../../../../assets/models/things.glb?url';
import weaponsUrl from '../../../../assets/models/weapons.glb?url';
import { FINISHES } from './finishes.ts';
import { VERTEX } from './geometry.ts';
import { type JointShape, Model, type Triple } from './model.ts';

/** By the name of their outermost node. */
export type Models = Readonly<Record<string, Model>>;

const FINISH_NUMBERS = Object.values(FINISHES).map(({ metal, glow, tint, round }) => [
  metal,
  glow,
  tint,
  round,
]);

/** In glTF, +x is the model's left. */
function mirror({ x, y, z }: { x: number; y: number; z: number }): Triple {
  return [-x, y, z];
}

function readModel(root: TransformNode): Model {
  const nodes = [root, ...root.getDescendants<TransformNode>()];
  const vertices: number[] = [];
  const indices: number[] = [];
  const shapes = nodes.map((node, joint): JointShape => {
    const box = 'geometry' in node ? readMesh(node as Mesh, joint, vertices, indices) : undefined;
    return {
      name: node.name,
      parent: nodes.indexOf(node.parent as TransformNode),
      pivot: mirror(node.position),
      centre: box ? mirror(box.center) : [0, 0, 0],
      halfSize: box ? box.extendSize.asArray() : [0, 0, 0],
    };
  });
  return new Model(shapes, { vertices: new Float32Array(vertices), indices: new Uint16Array(indices) });
}

/** Appends a mesh's geometry, and returns the box around it. */
function readMesh(mesh: Mesh, joint: number, vertices: number[], indices: number[]): BoundingBox {
  const positions = mesh.getVerticesData('position') ?? [];
  const colours = mesh.getVerticesData('color') ?? [];
  const corners = mesh.getIndices() ?? [];
  const normals: number[] = [];
  VertexData.ComputeNormals(positions, corners, normals, { useRightHandedSystem: true });
  for (const corner of corners) indices.push(vertices.length / VERTEX.size + corner);
  for (let at = 0, rgba = 0; at < positions.length; at += 3, rgba += 4) {
    vertices.push(-positions[at], positions[at + 1], positions[at + 2], joint);
    vertices.push(-normals[at], normals[at + 1], normals[at + 2], 0);
    vertices.push(colours[rgba], colours[rgba + 1], colours[rgba + 2]);
    vertices.push(...FINISH_NUMBERS[Math.round(colours[rgba + 3] * 255)]);
  }
  return mesh.getBoundingInfo().boundingBox;
}

/** Reads a file from its URL or its bytes. */
export async function readModels(file: string | Uint8Array, scene: Scene): Promise<Models> {
  const container = await LoadAssetContainerAsync(file, scene, {
    pluginExtension: '.glb',
    pluginOptions: { gltf: { skipMaterials: true, createInstances: false } },
  });
  const models = container.rootNodes[0].getChildren<TransformNode>().map(readModel);
  container.dispose();
  return Object.fromEntries(models.map((model) => [model.joints[0].shape.name, model]));
}

/** In a scene of their own, since the run that first asked for them may be gone before they arrive. */
async function readAll(engine: AbstractEngine): Promise<Models> {
  const scene = new Scene(engine, { virtual: true });
  scene.detachControl();
  try {
    const [guardians, weapons, things] = await Promise.all(
      [guardiansUrl, weaponsUrl, thingsUrl].map((url) => readModels(url, scene)),
    );
    return { ...guardians, ...weapons, ...things };
  } finally {
    scene.dispose();
  }
}

let loaded: Promise<Models> | undefined;

/** Loads them once for all runs. After a failure, the next call tries again. */
export function loadModels(scene: Scene): Promise<Models> {
  return (loaded ??= readAll(scene.getEngine()).catch((error: unknown) => {
    loaded = undefined;
    throw error;
  }));
}
